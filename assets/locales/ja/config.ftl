## Advice on the config file

config-requoted = 単語は半角の引用符で囲み、{ $line } と書いてください
config-example = { $problem }（例: { $line }）
