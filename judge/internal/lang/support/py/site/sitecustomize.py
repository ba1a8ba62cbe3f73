# Python imports this before a solution. The site has only the standard library, so installed packages are hidden.
# Python's -S would do that too, but it takes exit() and quit() with it.
import sys

for place, folder in enumerate(sys.path):
    if folder.endswith(("site-packages", "dist-packages")):
        del sys.path[place:]
        break
