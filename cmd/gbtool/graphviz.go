package main

import (
	_ "gbtool/internal/graphviz"          // brings in the symbols that skipinit names
	_ "gbtool/internal/graphviz/skipinit" // spares every command the start of Graphviz
)
