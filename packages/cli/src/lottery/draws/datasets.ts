/** The lotteries that can be downloaded, and their tables in New York's open data service. */
export const DATASETS = {
  powerball: "https://data.ny.gov/resource/d6yy-54nr.json",
  megamillions: "https://data.ny.gov/resource/5xaw-6ayf.json",
} as const;

export type DatasetName = keyof typeof DATASETS;

export const DATASET_NAMES = Object.keys(DATASETS) as DatasetName[];

export const CREDIT = "New York State Gaming Commission, data.ny.gov";
