package main

import (
	_ "gbtool/internal/base/graphviz"          // brings in the symbols that skipinit names
	_ "gbtool/internal/base/graphviz/skipinit" // spares every command the start of Graphviz
)
