### Driving in the editor.

drive-no-road = There is no road to drive on yet.
