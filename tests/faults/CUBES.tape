{"co40":1,"cart":"CUBES.PAS","revision":1,"seed":0,"args":[],"lang":"fr","source":"{$N+}\n{ The schoolbook power, Exp(y * Ln(x)), cut to a whole number. Every engine must print the same. }\nprogram Cubes;\nvar x, y: Integer; b, e: Double;\nbegin\n  for y := 2 to 5 do begin\n    for x := 2 to 40 do begin b := x; e := y; Write(Trunc(Exp(e * Ln(b))), ' ') end;\n    WriteLn\n  end\nend.\n"}
[60000,"check","a5dfd468"]
[60000,"end"]
