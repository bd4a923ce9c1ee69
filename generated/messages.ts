/* Generated from spec/messages.yaml. Edit that and run `npm run generate`. */
export const say = {
  binary_cannot_start: (code: string): string => "Cannot start the pi-cline binary (" + String(code) + "); rebuild it, or correct PI_CLINE_BIN.",
  binary_did_not_start: (said: string): string => "The pi-cline binary did not start (" + String(said) + "); rebuild it, or correct PI_CLINE_BIN.",
  binary_no_credentials: (): string => "The pi-cline binary returned no credentials; rebuild it.",
  binary_other_protocol: (version: number): string => "The pi-cline binary does not speak protocol version " + String(version) + "; rebuild it, or correct PI_CLINE_BIN.",
  binary_terminated: (said: string): string => "The pi-cline subprocess terminated (" + String(said) + "); try again.",
  build_failed: (log: string): string => "pi-cline could not be built; the compiler's output is in " + String(log),
  build_waiting: (): string => "Waiting for another pi to build pi-cline",
  building: (): string => "Building pi-cline, once",
  building_at: (percent: number): string => "Building pi-cline, once: " + String(percent) + "%",
  login_open_or_paste: (): string => "Press Enter to open the browser, or paste an API key:",
  login_paste_instead: (fault: string): string => String(fault) + "\nYou can paste an API key instead:",
  notice_carry_on: (): string => "Carry on.",
  notice_description: (): string => "Shows a notice from the Cline provider. Not for models to call.",
  request_cancelled: (): string => "Cancelled.",
  session_closed: (): string => "The session was closed.",
  slash_description: (): string => "Cline account, organization, dialect, model list and doctor",
};
