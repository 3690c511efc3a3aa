// Package validator compiles the JSON Schemas that are built into gbtool.
package validator

import (
	"fmt"
	"io"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

// Compile panics on a malformed schema, which is a fault of the program.
func Compile(source string) *jsonschema.Schema {
	const name = "gbtool:///schema.json"
	compiler := jsonschema.NewCompiler()
	// The library would otherwise follow references to files.
	compiler.LoadURL = func(address string) (io.ReadCloser, error) {
		return nil, fmt.Errorf("schema %s is not built in", address)
	}
	if err := compiler.AddResource(name, strings.NewReader(source)); err != nil {
		panic(err)
	}
	return compiler.MustCompile(name)
}
