package puzzle

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"

	"snake/internal/world"
)

// A record begins with where its state came from: the number of the parent
// state in four bytes, and the move in one. The packed state follows.
const originSize = 5

// pageSize is roughly how many bytes of records are allocated at a time.
const pageSize = 16 << 10

// stateSet numbers the states of one puzzle in the order that they are added.
// It is a hash table over packed records. A Go map would need about twice the
// memory, and the collector would have to scan it.
type stateSet struct {
	puzzle     *Puzzle
	boulders   int // how many each state has
	takenSize  int
	recordSize int

	pages          [][]byte
	recordsPerPage int
	count          int

	slots  []uint32 // the number of a state plus one, or 0 for an empty slot
	seed   maphash.Seed
	packed []byte // scratch space
}

func newStateSet(first State) *stateSet {
	const counts = 3 // of the fruit, the keys and the body
	longestBody := first.FullLength() + first.fruitLeft
	packedSize := 2*(counts+len(first.boulders)+longestBody) + len(first.taken)
	return &stateSet{
		puzzle:         first.puzzle,
		boulders:       len(first.boulders),
		takenSize:      len(first.taken),
		recordSize:     originSize + packedSize,
		recordsPerPage: max(1, pageSize/(originSize+packedSize)),
		slots:          make([]uint32, 1024),
		seed:           maphash.MakeSeed(),
		packed:         make([]byte, packedSize),
	}
}

// add stores a state, unless the set has it already, and gives its number.
func (set *stateSet) add(s *State, parent int, dir world.Dir) (number int) {
	set.pack(s)
	slot := set.findSlot(set.packed)
	if *slot != 0 {
		return int(*slot - 1)
	}
	if set.count%set.recordsPerPage == 0 {
		set.pages = append(set.pages, make([]byte, set.recordsPerPage*set.recordSize))
	}
	record := set.record(set.count)
	binary.LittleEndian.PutUint32(record, uint32(parent))
	record[4] = byte(dir)
	copy(record[originSize:], set.packed)
	set.count++
	*slot = uint32(set.count)
	if 2*set.count > len(set.slots) {
		set.grow()
	}
	return set.count - 1
}

// findSlot gives the slot of a packed state, or else the empty slot where it belongs.
func (set *stateSet) findSlot(packed []byte) *uint32 {
	mask := uint64(len(set.slots) - 1)
	for i := maphash.Bytes(set.seed, packed); ; i++ {
		slot := &set.slots[i&mask]
		if *slot == 0 || bytes.Equal(packed, set.record(int(*slot - 1))[originSize:]) {
			return slot
		}
	}
}

func (set *stateSet) grow() {
	set.slots = make([]uint32, 2*len(set.slots))
	for number := range set.count {
		*set.findSlot(set.record(number)[originSize:]) = uint32(number + 1)
	}
}

func (set *stateSet) record(number int) []byte {
	page := set.pages[number/set.recordsPerPage]
	return page[number%set.recordsPerPage*set.recordSize:][:set.recordSize]
}

// origin gives the state that a state was first reached from, and the move.
func (set *stateSet) origin(number int) (parent int, dir world.Dir) {
	record := set.record(number)
	return int(binary.LittleEndian.Uint32(record)), world.Dir(record[4])
}

// pack writes a state into set.packed. Equal states give equal bytes.
func (set *stateSet) pack(s *State) {
	data := set.packed[:0]
	data = append(data, s.taken...)
	data = appendWords(data, []uint16{uint16(s.fruitLeft), uint16(s.keysLeft), uint16(len(s.body))})
	data = appendWords(data, s.boulders)
	data = appendWords(data, s.body)
	clear(set.packed[len(data):])
}

// load is the inverse of pack. It reuses the slices of s.
func (set *stateSet) load(number int, s *State) {
	data := set.record(number)[originSize:]
	s.puzzle = set.puzzle
	s.taken = append(s.taken[:0], data[:set.takenSize]...)
	data = data[set.takenSize:]
	s.fruitLeft = int(binary.LittleEndian.Uint16(data))
	s.keysLeft = int(binary.LittleEndian.Uint16(data[2:]))
	length := int(binary.LittleEndian.Uint16(data[4:]))
	data = data[6:]
	s.boulders = readWords(s.boulders[:0], data[:2*set.boulders])
	data = data[2*set.boulders:]
	s.body = readWords(s.body[:0], data[:2*length])
}

func appendWords(data []byte, words []uint16) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint16(data, word)
	}
	return data
}

func readWords(words []uint16, data []byte) []uint16 {
	for i := 0; i < len(data); i += 2 {
		words = append(words, binary.LittleEndian.Uint16(data[i:]))
	}
	return words
}
