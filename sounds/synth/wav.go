package main

import (
	"encoding/binary"
	"math"
)

// encodeWAV writes a signal between -1 and 1 as 16-bit mono PCM.
func encodeWAV(signal []float64) []byte {
	le := binary.LittleEndian
	size := uint32(2 * len(signal))

	out := le.AppendUint32([]byte("RIFF"), 36+size)
	out = le.AppendUint32(append(out, "WAVEfmt "...), 16)
	out = le.AppendUint16(out, 1) // PCM
	out = le.AppendUint16(out, 1) // channels
	out = le.AppendUint32(out, rate)
	out = le.AppendUint32(out, 2*rate) // bytes a second
	out = le.AppendUint16(out, 2)      // bytes a sample
	out = le.AppendUint16(out, 16)     // bits a sample
	out = le.AppendUint32(append(out, "data"...), size)
	for _, s := range signal {
		out = le.AppendUint16(out, uint16(int16(math.Round(s*math.MaxInt16))))
	}
	return out
}
