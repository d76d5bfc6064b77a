/** What a terminal may be sent. */
export interface Capabilities {
  readonly unicode: boolean;
  readonly colour: boolean;
}

export function capabilitiesOf(env: Readonly<Record<string, string | undefined>>): Capabilities {
  // With no locale at all, as on Windows and in most containers, the terminal is nearly always a UTF-8 one.
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    unicode: !locale || /utf-?8/i.test(locale),
    colour: !env.NO_COLOR && !/^vt\d/.test(env.TERM ?? ''),
  };
}
