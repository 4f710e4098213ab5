storage-contents = { $name ->
    [records] 最快圈速
    [profile] 成绩
   *[settings] 设置
}
storage-unreadable = 无法读取 { $path }：{ $cause }。该文件保持原样，在你修复或删除它之前，新的{ storage-contents }会另存在它旁边。
storage-unreadable-no-spare = 无法读取 { $path }：{ $cause }。该文件保持原样，在你修复或删除它之前，新的{ storage-contents }不会保存。
storage-unwritable = 无法写入 { $path }：{ $cause }。旧文件完好，但新的{ storage-contents }在退出游戏后就会丢失。
storage-warning = 在 { $path } 中，{ $warning }。
storage-unknown-car = 没有“{ $id }”这辆车。现有赛车：{ $known }

storage-cut-short = 它是空的或不完整
storage-would-be-too-large = 它会超过 { $mib } MiB
storage-writer-stopped = 写入已中止

storage-not-a-file = 它是文件夹或设备，不是文件
storage-folder-full = 文件夹里已有 { $limit } 个文件；请删除一些
