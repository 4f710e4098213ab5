storage-contents = { $name ->
    [records] recordes
    [profile] resultados
   *[settings] ajustes
}
storage-unreadable = Não dá para ler { $path }: { $cause }. Ele fica como está, e os novos { storage-contents } são salvos ao lado até você corrigi-lo ou excluí-lo.
storage-unreadable-no-spare = Não dá para ler { $path }: { $cause }. Ele fica como está, e os novos { storage-contents } não serão salvos até você corrigi-lo ou excluí-lo.
storage-unwritable = Não dá para gravar { $path }: { $cause }. O arquivo antigo está intacto, mas os novos { storage-contents } só duram até você sair.
storage-warning = Em { $path }, { $warning }.
storage-unknown-car = não existe o carro “{ $id }”. Os carros são { $known }

storage-cut-short = está vazio ou incompleto
storage-would-be-too-large = teria mais de { $mib } MiB
storage-writer-stopped = a gravação parou

storage-not-a-file = é uma pasta ou um dispositivo, não um arquivo
storage-folder-full = a pasta já tem { $limit } arquivos; remova alguns
