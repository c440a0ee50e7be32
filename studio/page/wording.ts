export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Without the zeros that rounding leaves. */
export const rounded = (value: number, digits = 2) => String(Number(value.toFixed(digits)));

export function clockOf(seconds: number, digits = 2): string {
  const whole = Number(Math.max(0, seconds).toFixed(digits));
  return `${Math.floor(whole / 60)}:${(whole % 60).toFixed(digits).padStart(digits > 0 ? digits + 3 : 2, '0')}`;
}

/** Musicians count bars and beats from 1. */
export function barAndBeatOf(beat: number, beatsPerBar: number): string {
  const whole = Math.floor(beat + 1e-3);
  const bar = Math.floor(whole / beatsPerBar);
  return `${bar + 1}.${whole - bar * beatsPerBar + 1}`;
}

export const baseNameOf = (file: string) => file.replace(/^.*[\\/]/, '').replace(/\.[^.]*$/, '');

/** The name itself, or else the first of `name_2`, `name_3` and so on that is free. */
export function freeName(name: string, taken: string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name}_${number}`;
  return free;
}
