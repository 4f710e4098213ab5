### Why a map file gives no track.

import-add-heading = put a heading such as "x,y" (metres) or "lat,lon" above the numbers

## Whole sentences. "It" is the file.

import-error-io = It cannot be read: { $cause }.
import-error-too-large = It holds more than { $mib } MiB; export only the circuit, or fewer laps.
import-error-too-many-points = It has more than { $limit } points; export only the circuit.
import-error-empty = It is empty.
import-error-other-format = It is { $format }; { $remedy }.
import-error-only-link = It is only a link to a map elsewhere; export the map again, without "Keep data up to date" or a network link.
import-error-many-roads = It is a map of many roads, and marks none as a raceway; export only the roads of the circuit.
import-error-line = Line { $line }: { $problem }.
import-error-damaged-archive = The archive is damaged ({ $message }); download or export it again.
import-error-archive-cut-short = The archive is damaged (it breaks off); download or export it again.
import-error-no-osm-ways = It has no ways with their nodes; ask Overpass for the ways with `out geom;`.
import-error-damaged-fit = The FIT file is damaged; export it again, or as GPX.
import-error-fit-without-positions = The FIT file has no positions; choose an activity that was recorded with GPS on.
import-error-vbo-without-data = The VBO file has no [data]; export it again, or as CSV.
import-error-vbo-without-column = The VBO file has no `{ $column }` in its [column names]; export it again, or as CSV.
import-error-nmea-without-positions = The receiver that wrote this NMEA log never had a position.
import-error-not-degrees = { $x }, { $y } is not a longitude and a latitude, in that order; save the file in WGS 84 (EPSG:4326).
import-error-unknown-geometry = "{ $text }" is not a type of GeoJSON geometry.
import-error-pair-in-one-cell = Both coordinates are in one cell; put them in two columns, under "lat" and "lon".
import-error-only-heading = It has a heading, but no numbers under it.
import-error-unknown-columns = Its columns are not known; { import-add-heading }.
import-error-too-many-lines = It has { $count } lines, and at most { $limit } are read; export only the circuit.
import-error-no-line = It has no line of three points or more; draw the circuit as a line or a polygon.
import-error-no-loop = It is no loop: the line is { $length } m long and ends { $gap } m from its start, and a gap of at most { $widest } m is closed; { $remedy }.
import-error-several-loops = It holds { $count } loops; choose one.
import-error-in-doubt = It gives a lap of { $length } m, but { $doubt }; record a few whole laps.
import-error-after = { $error } { $note }
import-error-no-such-loop = There is no loop { $wanted }; the file has { $count }.
import-error-length = A lap is { $length } m long, and must be { $shortest } m to { $longest } km; check the file's units.
import-error-too-wide = It is { $span } km across, and a track may be { $widest } km at most.
import-error-tangled = Its roads are too tangled to race; leave out a part that crosses or doubles back ({ $cause }).
import-error-refused = The track cannot be changed in that way: { $cause }.
import-error-scribble = Its line is a scribble, with no room for a road; check the file's units and the order of its points.

## $problem on one line. $text is from the file, and $message is a parser's own.

import-line-too-long = it is longer than { $mib } MiB
import-line-xml-element-too-long = an element is longer than { $mib } MiB
import-line-xml-too-deep = the XML is broken: more than { $limit } elements are nested
import-line-xml-cut-short = the XML is broken: the file is cut short
import-line-broken-xml = the XML is broken: { $message }
import-line-json-cut-short = the JSON is broken at column { $column }: the file is cut short
import-line-broken-json = the JSON is broken at column { $column }: { $message }
import-line-gpx-out-of-range = `{ $attribute }` must be from -{ $most } to { $most }
import-line-gpx-not-a-number = "{ $text }" is not a number, as `{ $attribute }` must be
import-line-gpx-half-a-point = a point has only one of `lat` and `lon`
import-line-kml-not-a-place = "{ $text }" is not longitude,latitude or longitude,latitude,height
import-line-vbo-not-a-place = it has no latitude and longitude in minutes
import-line-nmea-wrong-checksum = the NMEA sentence has the wrong checksum
import-line-nmea-no-checksum = the NMEA sentence has no checksum
import-line-nmea-damaged = the NMEA sentence is damaged
import-line-not-wkt = its shape is not well-known text
import-line-not-a-number = "{ $text }" in column { $column } is not a number
import-line-half-a-point = one of the two coordinates is missing
import-line-not-on-earth = latitude { $latitude } and longitude { $longitude } are no place on earth
import-line-unknown-unit = latitude { $latitude } and longitude { $longitude } are no place on earth; write them in degrees, or put their unit in the heading: (semicircles), (E7) or VBOX's (minutes)
import-line-too-far = a coordinate is more than a million kilometres; write them in metres
import-line-unknown-heading = "{ $text }" does not say which columns are the place; { import-add-heading }
import-line-degrees-without-heading = these look like degrees, in either order; put "lat,lon" or "lon,lat" above them
import-line-unknown-columns = it is not clear what these columns are; { import-add-heading }
import-line-decimals-or-thousands = "{ $text }" could have decimals or thousands; save the numbers with no separator for thousands

## $format: a kind of file that is not read.

import-format-aim = an AiM log
import-format-motec = a MoTeC log
import-format-race-keeper = a Race-Keeper log
import-format-race-chrono = a RaceChrono session
import-format-lap-timer = a LapTimer database
import-format-binary-vbox = a binary VBOX log
import-format-garmin-gdb = a Garmin GDB file
import-format-igc = an IGC flight log
import-format-ozi-explorer = an OziExplorer file
import-format-fit-listing = a listing of a FIT file
import-format-osm-pbf = OpenStreetMap's PBF format
import-format-shapefile = a shapefile
import-format-database = a database, such as a GeoPackage
import-format-flat-geobuf = a FlatGeobuf file
import-format-gml = a GML map
import-format-topo-json = TopoJSON
import-format-dwg = a DWG drawing
import-format-dxf = a DXF drawing
import-format-parquet = a Parquet table
import-format-matlab = a MATLAB file
import-format-old-office = a spreadsheet or an Office document
import-format-spreadsheet = a spreadsheet
import-format-word = a Word document
import-format-rich-text = a rich-text document
import-format-pdf = a PDF document
import-format-picture = a picture
import-format-svg = an SVG drawing, which has no scale
import-format-video = a video or a photo
import-format-web-page = a web page
import-format-link = only a link
import-format-seven-zip = a 7-Zip archive
import-format-rar = a RAR archive
import-format-bzip2 = a bzip2 archive
import-format-xz = an xz archive
import-format-zstandard = a Zstandard archive
import-format-tar = a tar archive
import-format-nested-archive = an archive in an archive
import-format-archive-of-many-maps = an archive of many maps
import-format-archive-without-map = an archive with no map in it
import-format-unmarked-utf16 = UTF-16 with no byte-order mark
import-format-unknown-xml = XML, but not GPX, TCX, KML or OpenStreetMap's
import-format-unknown-json = JSON, but not GeoJSON or Overpass's
import-format-unknown-text = not a map, nor a table of numbers
import-format-unknown-binary = not a text file, nor FIT

## $remedy: what to do instead.

import-remedy-export-log = export the session as CSV or GPX
import-remedy-export-map = export it as GeoJSON, GPX or KML
import-remedy-save-as-csv = save it as CSV
import-remedy-unpack = unpack it, and import the map that is in it
import-remedy-draw-or-record = draw the circuit on a map or record a lap, and export that as KML or GPX
import-remedy-export-vbo = export the session as VBO or CSV
import-remedy-export-gpx = export it as GPX
import-remedy-export-osm-xml = export the circuit as OSM XML or GeoJSON
import-remedy-export-centre-line = export the centre line as CSV or GeoJSON
import-remedy-export-camera-gps = export the camera's GPS data as GPX
import-remedy-save-as-text = save it as plain text
import-remedy-download-map = download the map itself, as GeoJSON, GPX or KML
import-remedy-save-as-utf8 = save it as UTF-8
import-remedy-export-instead-of-binary = export GPX, KML, GeoJSON or CSV
import-remedy-import-fit = import the FIT file itself
import-remedy-import-one = unpack it, and import one of them
import-remedy-export-instead-of-archive = export GPX, KML or CSV
import-remedy-export-geo-json = export it as GeoJSON
import-remedy-export-instead-of-json = export GeoJSON, GPX or CSV
import-remedy-export-instead-of-text = export GeoJSON, GPX, KML or CSV
import-remedy-export-all-roads = export all the roads of the circuit, and see that none is one-way against the rest
import-remedy-close-line = carry the line on to its start
