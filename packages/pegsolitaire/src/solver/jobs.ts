import type { Meter } from "@pfb/core";
import { Memory, NO_MEMORY, type Work } from "./work";

/** Enough for a long search to outlast some hints. Paused searches also give way when memory is short. */
const MAX_JOBS = 4;

interface Job {
  readonly work: Work;
  readonly memory: Memory;
  /** Nodes searched beyond an earlier call's budget. The next call pays for them first. */
  owed: number;
}

/** A solver's unfinished searches, so that asking the same again goes on from where the last call stopped. */
export class Jobs {
  private readonly memory = new Memory();
  /** The most recently run is last. */
  private readonly paused = new Map<unknown, Job>();

  /** Runs the search called `key`, begun by `begin` if it is new, until it ends or `meter` stops it. */
  run(key: string, meter: Meter, begin: (memory: Memory) => Work): void {
    this.memory.limit = meter.maxBytes;
    const job = this.paused.get(key) ?? this.create(begin);
    this.paused.delete(key);
    if (this.paused.size >= MAX_JOBS) this.dropOldest();
    this.paused.set(key, job);
    if (this.advance(job, meter)) this.drop(key);
  }

  private create(begin: (memory: Memory) => Work): Job {
    const memory = this.memory.part();
    return { work: begin(memory), memory, owed: 0 };
  }

  /** Says whether the job has ended. */
  private advance(job: Job, meter: Meter): boolean {
    for (;;) {
      const paid = Math.min(job.owed, Math.ceil(meter.budget - meter.nodes));
      if (!meter.spend(paid)) return false;
      job.owed -= paid;
      if (job.owed > 0) continue;
      const step = job.work.next();
      if (step.done) return true;
      if (step.value !== NO_MEMORY) job.owed = step.value;
      else if (this.paused.size > 1) this.dropOldest();
      else meter.stop("memory");
    }
  }

  private dropOldest(): void {
    const [oldest] = this.paused.keys();
    this.drop(oldest);
  }

  private drop(key: unknown): void {
    this.paused.get(key)?.memory.close();
    this.paused.delete(key);
  }
}
