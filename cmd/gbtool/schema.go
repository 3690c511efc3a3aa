package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"gbtool/schema"
)

func schemaCommand(a *app) *cobra.Command {
	schemas := map[string]json.RawMessage{"frontmatter": []byte(schema.FrontmatterSchema), "graph": []byte(schema.GraphSchema)}
	command := &cobra.Command{
		Use:       "schema [frontmatter|graph]",
		Short:     a.t("Print the JSON Schemas, for editors and scripts"),
		ValidArgs: []string{"frontmatter", "graph"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.printJSON(schemas)
			}
			_, err := a.stdout.Write(schemas[args[0]])
			return err
		},
	}
	choiceFlag(command, "format", "json", []string{"json"}, a.t("output format"))
	return command
}
