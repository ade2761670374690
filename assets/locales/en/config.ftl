## Advice on the config file

config-requoted = a word needs straight quotes; write { $line }
config-example = { $problem }; for example, write { $line }
