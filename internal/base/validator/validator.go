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

// TrustSchemas spares Compile its check of each schema against the meta-schema, which is most of its work and which the tests make.
// The library has no option for that, so this empties its meta-schema, for the whole process: only a main function may call it.
func TrustSchemas() {
	valid := true
	*jsonschema.MustCompile(jsonschema.Draft7.URL()) = jsonschema.Schema{Always: &valid}
}
