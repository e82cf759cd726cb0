{"co40":2,"cart":"CP866.PAS","revision":1,"seed":0,"args":[],"lang":"fr","encoding":"cp866","source":"program A;\nuses Crt;\nbegin\n\tWriteLn('╔═══╗');\n\tWriteLn('Привет, мир! Счёт');\nend.\n"}
[0,"check","d7300f69"]
[0,"end"]
