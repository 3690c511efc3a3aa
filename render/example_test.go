package render_test

import (
	"context"
	"fmt"

	"gbtool/parser"
	"gbtool/render"
)

func ExampleBuild() {
	manuscript, err := parser.Parse("book.md", []byte("## 1\n\n![A gate](gate.png) Turn to 2.\n\n## 2\n\nYou win. {end victory}\n"))
	if err != nil {
		panic(err)
	}
	result, err := render.Build(context.Background(), manuscript.Book, render.Options{Outputs: []render.Output{render.HTML, render.PDF}})
	if err != nil {
		panic(err)
	}
	for _, file := range result.Files {
		fmt.Println(file.Name)
	}
	fmt.Printf("%.47s\n", result.Warnings[0])
	// Output:
	// index.html
	// book.pdf
	// sheet.pdf
	// book.md:1:4: the picture "gate.png" is left out
}
