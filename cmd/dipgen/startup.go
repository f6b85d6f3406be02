package main

import _ "dipgen/cmd/dipgen/internal/quickstart" // a command pays nothing for the libraries of the others
