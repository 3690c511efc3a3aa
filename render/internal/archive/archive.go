// Package archive writes the ZIP files that hold an EPUB or a DOCX, the same on every run.
package archive

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
)

// XMLDeclaration opens an XML part.
const XMLDeclaration = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"

// Archive is a list of parts. The zero value is empty.
type Archive struct {
	names    []string
	contents [][]byte
}

// Add appends a part.
func (a *Archive) Add(name string, content []byte) {
	a.names, a.contents = append(a.names, name), append(a.contents, content)
}

// AddXML appends an XML part, with its declaration.
func (a *Archive) AddXML(name, content string) { a.Add(name, []byte(XMLDeclaration+content)) }

// Bytes is the ZIP file. A part named mimetype is stored bare, as EPUB demands.
func (a *Archive) Bytes() ([]byte, error) {
	const firstDay = 1<<5 | 1 // 1 January 1980; the newer date field would add an extra field, which mimetype must not have
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	for i, content := range a.contents {
		header := &zip.FileHeader{Name: a.names[i], Method: zip.Deflate, ModifiedDate: firstDay}
		create := writer.CreateHeader
		if header.Name == "mimetype" {
			size := uint64(len(content))
			header.Method, header.CRC32, header.CompressedSize64, header.UncompressedSize64 = zip.Store, crc32.ChecksumIEEE(content), size, size
			header.ReaderVersion, create = 20, writer.CreateRaw
		}
		part, err := create(header)
		if err == nil {
			_, err = part.Write(content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return file.Bytes(), err
}
