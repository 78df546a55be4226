package textfile

import "fmt"

// CheckJSONLists refuses JSON in which a list or an object has too many items. Call it before decoding: an item of
// two bytes can take hundreds in memory, and encoding/json has no such limit. It does not check the syntax.
func CheckJSONLists(text string, limit int) error {
	const deepest = 100
	var commas []int // of each list or object that is open
	inString := false
	for i := 0; i < len(text); i++ {
		last := len(commas) - 1
		switch c := text[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			if len(commas) == deepest {
				return fmt.Errorf("its lists lie more than %d deep", deepest)
			}
			commas = append(commas, 0)
		case (c == ']' || c == '}') && last >= 0:
			commas = commas[:last]
		case c == ',' && last >= 0:
			commas[last]++
			if commas[last] >= limit {
				return fmt.Errorf("a list has more than the limit of %d items", limit)
			}
		}
	}
	return nil
}
