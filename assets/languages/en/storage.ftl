### Why one of the player's files cannot be read or written.

## Whole sentences. $name is the file's: settings, records or profile.

storage-contents = { $name ->
    [records] best laps
    [profile] results
   *[settings] settings
}
storage-unreadable = { $path } cannot be read: { $cause }. It is left as it is, and new { storage-contents } are kept beside it until you mend or delete it.
storage-unreadable-no-spare = { $path } cannot be read: { $cause }. It is left as it is, and new { storage-contents } will not be saved until you mend or delete it.
storage-unwritable = { $path } cannot be written: { $cause }. The old file is unharmed, but new { storage-contents } last only until you quit.
storage-warning = In { $path }, { $warning }.
storage-unknown-car = there is no car "{ $id }". The cars are { $known }

## $cause, for the settings and the records.

storage-cut-short = it is empty or cut short
storage-would-be-too-large = it would be larger than { $mib } MiB
storage-writer-stopped = the writer stopped

## $cause, for any file that is written.

storage-not-a-file = it is a folder or a device, not a file
storage-folder-full = the folder has { $limit } files already; remove some
