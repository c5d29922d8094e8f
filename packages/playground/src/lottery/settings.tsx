import { lotteries } from "@pfb/lottery-stats";
import type { DateOrder } from "@pfb/lottery-stats/files";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../shared/button";
import { Select } from "../shared/select";
import type { Demo, DrawFile } from "./source";

const LOTTERY_NAMES = Object.fromEntries(Object.values(lotteries).map(({ id, name }) => [id, name]));

const DATE_ORDERS: Record<DateOrder | "", string> = {
  "": "Work it out",
  dmy: "Day first",
  mdy: "Month first",
  ymd: "Year first",
};

interface SettingsProps<Source> {
  readonly source: Source;
  readonly onChange: (source: Source) => void;
}

export function DemoSettings({ source, onChange }: SettingsProps<Demo>): VNode {
  return (
    <Select
      bare
      label="Lottery"
      value={source.game}
      choices={{ [source.game]: source.game, ...LOTTERY_NAMES }}
      onChange={(game) => onChange({ ...source, game })}
    />
  );
}

/** Everything that the reader can be told, so that no file that it refuses is a dead end. */
export function FileSettings({ source, onChange }: SettingsProps<DrawFile>): VNode {
  const id = useId();
  const [game, setGame] = useState(source.game);
  const change = (changes: Partial<DrawFile> = {}): void => onChange({ ...source, game, ...changes });

  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        change();
      }}
    >
      <div class="field wide">
        <label for={id}>Lottery, or its shape, such as 6/49+1</label>
        <input
          id={id}
          list={`${id}-names`}
          placeholder="Work it out"
          value={game}
          onInput={(event) => setGame(event.currentTarget.value)}
        />
        <datalist id={`${id}-names`}>
          {[...Object.values(LOTTERY_NAMES), "6/49", "6/49+1", "5/50+2/12"].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <Select
        label="Dates"
        value={source.dateOrder ?? ""}
        choices={DATE_ORDERS}
        onChange={(order) => change({ dateOrder: (order as DateOrder) || undefined })}
      />
      <label class="tick">
        <input
          type="checkbox"
          checked={source.skipInvalid ?? false}
          onChange={(event) => change({ skipInvalid: event.currentTarget.checked })}
        />
        Skip invalid rows
      </label>
      <Button icon="restart" onClick={change}>
        Read again
      </Button>
    </form>
  );
}
