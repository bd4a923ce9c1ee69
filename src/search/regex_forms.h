/* Other spellings of a regular expression in rg's syntax. */
#pragma once

#include "base/buf.h"

/* For a program that knows no CRLF: each $ may follow `carriage_return`, an expression for CR. */
const char *regex_for_crlf(struct arena *arena, struct str regex, const char *carriage_return);

/* Without what Windows PowerShell 5.1 mangles in a program's argument. It means the same. */
const char *regex_for_powershell(struct arena *arena, struct str regex);
