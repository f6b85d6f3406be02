package main

import _ "dipgen/cmd/dipgen/internal/quickstart" // a command that draws nothing pays nothing for Graphviz
