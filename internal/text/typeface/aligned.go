package typeface

import (
	"encoding/binary"
	"io"
	"slices"
)

// alignedFile shows a collection as if every table began at a multiple of four
// bytes. The sfnt package insists on that, and the WenQuanYi fonts, common on
// Chinese systems, do not comply. A table that is n bytes out of line is
// listed in the nth of three imaginary copies of the file, each shifted by n.
type alignedFile struct {
	file        io.ReaderAt
	directories []int64 // where each font lists its tables
}

const copySpacing = 1 << 27 // bytes; more than any such file holds

func aligned(file io.ReaderAt) io.ReaderAt {
	var header struct {
		Tag            [4]byte
		Version, Count uint32
		Fonts          [16]uint32
	}
	err := binary.Read(io.NewSectionReader(file, 0, copySpacing), binary.BigEndian, &header)
	if err != nil || string(header.Tag[:]) != "ttcf" || header.Count > uint32(len(header.Fonts)) {
		return file
	}
	const fontHeaderSize = 12
	a := alignedFile{file: file}
	for _, start := range header.Fonts[:header.Count] {
		a.directories = append(a.directories, int64(start)+fontHeaderSize)
	}
	return a
}

func (a alignedFile) ReadAt(data []byte, at int64) (int, error) {
	n, err := a.file.ReadAt(data, at%copySpacing+at/copySpacing)
	if slices.Contains(a.directories, at) {
		const entrySize, offsetField = 16, 8
		for entry := data[:n]; len(entry) >= entrySize; entry = entry[entrySize:] {
			offset := binary.BigEndian.Uint32(entry[offsetField:])
			excess := offset % 4
			binary.BigEndian.PutUint32(entry[offsetField:], offset-excess+excess*copySpacing)
		}
	}
	return n, err
}
