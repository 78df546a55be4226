#!/bin/bash
# Starts Snake on a handheld or a retro box, with or without PortMaster.

port=$(cd "$(dirname "$0")" && pwd)/snake

# PortMaster's own scripts read the names controlfolder and XDG_DATA_HOME.
XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
controlfolder=
for folder in /opt/system/Tools /opt/tools "$XDG_DATA_HOME" /roms/ports; do
	if [ -f "$folder/PortMaster/control.txt" ]; then
		controlfolder=$folder/PortMaster
		break
	fi
done

if [ -n "$controlfolder" ]; then
	source "$controlfolder/control.txt"
	if [ -f "$controlfolder/mod_$CFW_NAME.txt" ]; then
		source "$controlfolder/mod_$CFW_NAME.txt"
	fi
	get_controls
	export SDL_GAMECONTROLLERCONFIG=$sdl_controllerconfig
	# Some systems, such as muOS, keep the launchers apart from the games.
	[ -d "$port" ] || port=/$directory/ports/snake
fi

cd "$port" || exit 1
exec >log.txt 2>&1

# The game keeps its files in saves/snake, so that they move with the card.
export XDG_CONFIG_HOME=$port/saves
export XDG_DATA_HOME=$port/saves
export XDG_CACHE_HOME=$port/cache

# Unpacking on another system may have lost the right to run the file.
[ -x snake.aarch64 ] || $ESUDO chmod +x snake.aarch64

game=(./snake.aarch64 --fullscreen --home "$@")

if [ -z "$controlfolder" ]; then
	exec "${game[@]}"
fi

# gptokeyb ends the game on Start+Select. snake.gptk stops it from also turning buttons into keys.
$GPTOKEYB snake.aarch64 -c "$port/snake.gptk" &
pm_platform_helper "$port/snake.aarch64"
"${game[@]}"
status=$?
pm_finish
exit $status
