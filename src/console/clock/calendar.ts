// The machine's own calendar, since a run may not depend on the host's Date or time zone.

export interface CalendarTime {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** 0 is Sunday. */
  readonly weekday: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly millisecond: number;
}

export const DEFAULT_DATE = '1993-01-01T12:00:00';

const DAY = 86_400_000;
const ISO = /^(\d{4})-(\d\d)-(\d\d)(?:T(\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))?)?$/;

function daysIn(year: number, month: number): number {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Sakamoto's method. */
function weekdayOf(year: number, month: number, day: number): number {
  const years = (month < 3 ? year - 1 : year) + 400;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return (years + leapDays + [0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4][month - 1] + day) % 7;
}

function fieldsOf(date: string): number[] {
  return (ISO.exec(date) ?? []).slice(1).map((field) => Number(field ?? 0));
}

export function isDate(date: string): boolean {
  const [year, month, day, hour, minute, second] = fieldsOf(date);
  return day >= 1 && day <= daysIn(year, month) && hour < 24 && minute < 60 && second < 60;
}

/** The moment `elapsed` milliseconds after `start`, an ISO 8601 date without a zone. */
export function calendarTime(start: string, elapsed: number): CalendarTime {
  const [startYear, startMonth, startDay, hour, minute, second] = fieldsOf(start);
  const total = (hour * 60 + minute) * 60_000 + Math.round(second * 1000) + elapsed;
  let [year, month, day] = [startYear, startMonth, startDay + Math.floor(total / DAY)];
  while (day > daysIn(year, month)) {
    day -= daysIn(year, month);
    [year, month] = month === 12 ? [year + 1, 1] : [year, month + 1];
  }
  return {
    year,
    month,
    day,
    weekday: weekdayOf(year, month, day),
    hour: Math.floor((total % DAY) / 3_600_000),
    minute: Math.floor(total / 60_000) % 60,
    second: Math.floor(total / 1000) % 60,
    millisecond: total % 1000,
  };
}
