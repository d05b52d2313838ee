/** What Linux knows of a process. */
import { readdirSync, readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

export function withChildren(pid: number): number[] {
  const others = readdirSync('/proc').map(Number).filter(Number.isInteger);
  return [pid, ...others.filter((other) => Number(statOf(other)[1]) === pid)];
}

/** A container may have nothing that reaps orphans, so a zombie counts as gone. */
export function isRunning(pid: number): boolean {
  const [state = 'Z'] = statOf(pid);
  return state !== 'Z';
}

export function cpuMilliseconds(pid: number): number {
  const [user, system] = statOf(pid).slice(11).map(Number);
  return (user + system) * MS_PER_TICK;
}

export function peakMegabytes(pid: number): number {
  return megabytes(pid, 'VmHWM');
}

export function residentMegabytes(pid: number): number {
  return megabytes(pid, 'VmRSS');
}

export function total(pids: readonly number[], measure: (pid: number) => number): number {
  return pids.reduce((sum, pid) => sum + measure(pid), 0);
}

function megabytes(pid: number, field: string): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
}

/** The fields after the command's name, or none if the process is gone. */
function statOf(pid: number): string[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  } catch {
    return [];
  }
}
