// Each `expect` and each refused ball makes an error, and jest has it record a hundred calls.
Error.stackTraceLimit = 12;
