{"co40":2,"cart":"LEVELS.PAS","revision":1,"seed":2876164731,"args":[],"lang":"en","dialect":"pseudo","source":"affiche -(-42)\n"}
[0,"check","d6026144"]
[0,"end"]
