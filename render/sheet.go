package render

import (
	"context"

	"gbtool/render/internal/sheet"
)

func init() { builders[Sheet] = buildSheet }

func buildSheet(ctx context.Context, j *job) error {
	j.add("sheet.html", sheet.HTML(j.document))
	return ctx.Err()
}
