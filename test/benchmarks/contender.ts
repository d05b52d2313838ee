import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Source } from '../../server/worker/jobs';
import { peakMegabytes } from '../server/harness/processes';

export interface Request extends Source {
  /** For Salience. Each peer does one thing. */
  readonly work?: 'rank' | 'summarize' | 'encode-words' | 'record';
  /** A peer writes as many of its own tokens as this summary has. */
  readonly summary?: string;
  /** Where `record` saves what the graphs were fed. */
  readonly file?: string;
}

export interface Answer {
  readonly wallMs: number;
  /** Of all its threads. Other work on the machine disturbs it less. */
  readonly cpuMs: number;
  readonly summary?: string;
}

/** A process that answers each line of JSON with another, and times its own work. */
export class Contender {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;

  constructor(private readonly command: readonly string[]) {
    this.child = spawn(command[0], command.slice(1), { stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async ask(request: Request): Promise<Answer> {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const line = await this.lines.next();
    if (line.done) throw new Error(`${this.command.join(' ')} ended without an answer.`);
    return JSON.parse(line.value) as Answer;
  }

  /** Ends it, and tells the most memory that it has held, in megabytes. */
  async finish(): Promise<number> {
    const peak = peakMegabytes(this.child.pid!);
    this.child.kill();
    await once(this.child, 'exit');
    return peak;
  }
}
