package driver_test

import _ "dipgen/backends/svg/graphviz/worker" // the tests draw
