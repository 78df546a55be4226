#!/bin/bash
# Starts Snake on a handheld or a retro box, with or without PortMaster.
# MinUI may run it with BusyBox's shell, so it uses nothing that only bash has.

beside=$(cd "$(dirname "$0")" && pwd)/snake

# PortMaster's own scripts read the names controlfolder and XDG_DATA_HOME.
XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
controlfolder=
# MinUI and NextUI replace the last folder's name with their own, so it must be written whole.
for folder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
	"$XDG_DATA_HOME/PortMaster" "/roms/ports/PortMaster"; do
	if [ -f "$folder/control.txt" ]; then
		controlfolder=$folder
		break
	fi
done

if [ -n "$controlfolder" ]; then
	. "$controlfolder/control.txt"
	if [ -f "$controlfolder/mod_$CFW_NAME.txt" ]; then
		. "$controlfolder/mod_$CFW_NAME.txt"
	fi
	get_controls
	export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"
fi

# Some systems, such as muOS, keep the launchers apart from the games.
# MinUI and NextUI evaluate the next line by itself, and refuse a script in which no line begins so.
GAMEDIR="/$directory/ports/snake"
if [ -d "$beside" ] || [ -z "$controlfolder" ]; then
	GAMEDIR=$beside
fi

cd "$GAMEDIR" || exit 1
exec >log.txt 2>&1

# The game keeps its files in saves/snake, so that they move with the card.
export XDG_CONFIG_HOME="$GAMEDIR/saves"
export XDG_DATA_HOME="$GAMEDIR/saves"
export XDG_CACHE_HOME="$GAMEDIR/cache"

# Unpacking on another system may have lost the right to run the file.
[ -x snake.aarch64 ] || $ESUDO chmod +x snake.aarch64

set -- ./snake.aarch64 --fullscreen --home "$@"

if [ -z "$controlfolder" ]; then
	exec "$@"
fi

# gptokeyb ends the game on Start+Select. snake.gptk stops it from also turning buttons into keys.
$GPTOKEYB snake.aarch64 -c "$GAMEDIR/snake.gptk" &
pm_platform_helper "$GAMEDIR/snake.aarch64"
"$@"
status=$?
pm_finish
exit $status
