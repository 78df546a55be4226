package settings

import (
	"fmt"
	"strconv"
	"strings"

	"snake/internal/control"
)

func stickButtonsField(buttons *control.StickButtons) field {
	var numbers []string
	for _, button := range buttons {
		numbers = append(numbers, strconv.Itoa(button))
	}
	read := func(values []string) bool {
		var parsed control.StickButtons
		if len(values) != len(parsed) {
			return false
		}
		for i, value := range values {
			parsed[i], _ = strconv.Atoi(value) // Anything but a number becomes 0, which is not valid.
		}
		if parsed.Valid() {
			*buttons = parsed
		}
		return parsed.Valid()
	}
	allowed := fmt.Sprintf("six different numbers from 1 to %d", control.MaxStickButton)
	return field{name: "stick_buttons", allowed: allowed, written: "[" + strings.Join(numbers, ", ") + "]", read: read}
}
