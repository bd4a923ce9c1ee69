/* For what cannot happen unless the program itself is wrong. No input may lead here. */
#pragma once

/* Both end the process; the extension shows the message and starts another. */
_Noreturn void bug_at(const char *file, int line, const char *what);
_Noreturn void out_of_memory(void);

#define BUG(what) bug_at(__FILE__, __LINE__, what)
#define BUG_ON(condition) ((condition) ? BUG(#condition) : (void)0)
