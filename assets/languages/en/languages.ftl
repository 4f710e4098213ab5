### Choosing a language, and correcting one.

language = Language
# $name is that of the system's language.
language-automatic = Automatic: { $name }
# In place of a name that no font on this computer can draw.
language-without-font = { $tag ->
    [ja] Japanese (no font)
    [zh-CN] Chinese (no font)
   *[other] { $tag } (no font)
}
language-translations = Translations
language-model-translated = Every language but English was translated by an AI model, and no native speaker has checked it.
# "originals" and "corrections.ftl" are names of a folder and a file, and stay as they are.
language-how-to-correct = To correct a message, copy it from the folder "originals" into corrections.ftl and change it there. To add a language, copy originals/en to a folder named for it, such as "it". The game shows a change as soon as you save it.
language-open-folder = Open the language folder
# A comment at the top of a new corrections.ftl. $folder is a path.
language-corrections-heading = Copy messages here from { $folder }, and change them. They replace the game's own.
language-cannot-use = Cannot show this language
# $system is linux, windows or macos. Names of packages stay as they are.
language-no-font = This computer has no font for { $tag ->
    [ja] Japanese
    [zh-CN] Chinese
   *[other] the language { $tag }
}, so the game is in English. { $system ->
    [windows] Add the language's fonts in Windows Settings, under Language, and start the game again.
    [macos] Install a font for it, such as Noto Sans, and start the game again.
   *[linux] Install a Noto font for it (the package fonts-noto-cjk or noto-fonts-cjk has Japanese and Chinese), and start the game again.
} To stay in English, choose it in Settings.
language-gone = There is no language { $tag } any more, so the game uses the system's.

## Mistakes in a player's own language files

# $problem is one of the sentences below.
language-mistake-at = { $path }, line { $line }: { $problem }
language-mistake-in = { $path }: { $problem }
language-more-mistakes = Other mistakes: { $count }.
language-mistake-syntax = This is not written as "name = text", or a brace is not closed.
language-mistake-unknown-message = The game has no message "{ $name }".
language-mistake-unknown-argument = This message is given no ${ $name }.
language-mistake-twice = "{ $name }" is there twice.
language-mistake-circle = "{ $name }" refers to itself.
language-mistake-unsupported = The game reads no terms, attributes, bare numbers or functions, except NUMBER for ordinals.
language-mistake-too-long = A message can have at most { $bytes } bytes and { $brackets } opening brackets.
language-mistake-too-many-files = Only the first { $files } files are read, and { $size } in all.
