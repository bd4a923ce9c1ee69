# yaml-language-server: $schema=../generated/schema.json#/definitions/edits
# How changes to files are judged. docs/edits.md explains the rules; messages.yaml words the answers.

# A suspect change is refused once, and runs if the model sends it again unchanged.
suspect:
  placeholder: true
  cut_notice: true
  lost_bytes: true
  unchecked: true
  notebook: true
  pictures: true
  unseen: true
  stale: true
  unread: true
  escaped: true
  markup: true

placeholders:
  comments:
    ["//", "/*", "<!--", "{/*", "{{/*", "{{!", "{{--", "{#", "{-", "(*", "<%--", "<%#", "<#", "@*", "#",
     "--", ";", "%", "* ", "' ", "! ", "::", "rem ", '"""', "'''", '" ', ".. "]
  inline_comments: ["//", "/*", "<!--", "# ", "-- "]
  ellipsis_is_code: [.py, .pyi, .yaml, .yml, .pl, .pm]

  same:
    [unchanged, unmodified, untouched, omit*, elided, truncated, snip*, not shown, not changed, no change*,
     the same, same as, as before, as is, as-is, as above, as previously, intact, for brevity,
     remain, remains, stay, stays, keep, kept, preserved, continue*,
     不变, 不變, 省略, 同上, 同前, 同原, 保持原, 无需变动, 无需修改, 未修改, 未改变, 未更改, 照旧,
     変更なし, 変更無し, そのまま, 同じ, 同様, 中略, 以下略, 생략, 동일, 그대로, 변경 없*, 유지,
     без изменени*, без змін, не измен*, опущен*, как раньше, как было, прежн*, остает*, остаёт*,
     sin cambios, sin modificar, igual*, omitid*, se mantiene*, permanece*, inalterad*, sem altera*, sem mudan*,
     inchang*, sans changement*, identique*, omis, unverändert*, wie zuvor, wie bisher, wie gehabt,
     ausgelassen, bleibt, bleiben, invariat*, omess*, ongewijzigd*, bez zmian, değişme*, aynı,
     giữ nguyên, không đổi, không thay đổi, tidak berubah, tetap sama]
  here: [go here, goes here]
  rest:
    [rest, remaining, remainder, existing, previous, original, everything else,
     其余, 其餘, 剩余, 原有, 现有, 残り, 既存, 以下, 나머지*, 기존, 이하,
     остальн*, существующ*, решта, resto, restante*, existente*, demás, demais,
     reste, existant*, restlich*, übrig*, bestehend*, bisherig*, esistent*, rimanent*,
     overige, reszta, pozostał*, geri kalan*, còn lại, sisa*]
  more:
    [other, others, more, additional, further, 其他, 其它, その他,
     інш*, otr*, outr*, autres, weitere*, altr*, diğer, lainnya]
  things:
    [code, file, content*, implementation*, function*, method*, class, classes, component*, import*,
     field*, propert*, member*, style*, css, html, markup, template, jsx, logic, line*, section*, test*,
     case*, route*, handler*, config*, setting*, rule*, entries, definition*, document*, script, module,
     body, dependencies, declaration*, helper*, endpoint*,
     代码, 代碼, 程式, 内容, 內容, 方法, 函数, 部分, 样式, 逻辑, 配置, 属性, コード, メソッド, 関数, 処理,
     코드*, 내용*, 함수*, 메서드*, 부분*, код*, файл*, метод*, функци*, част*,
     código*, archivo, arquivo, método*, funcion*, funç*, fichier, méthode*, fonction*, contenu*,
     datei, funktion*, inhalt*, codice, metodi, funzion*, kod*, mã]
  unless:
    [if, when, unless, because, since, so, until, while, but, must, should, ensure*, only, always, never,
     return*, skip*, check*, verify, relies, by, "to", todo, note, 如果, 确保, 因为, если, чтобы, si, wenn]
  invitations:
    [add, be added, extend, implement, define, feel free, you can, could, as needed, if needed, as required, as necessary,
     later, future, 添加, 追加, 추가*, добав*, añad*, agreg*, adicion*, ajout*, hinzu*, ergänz*, aggiung*]
  spreads: ["...", "..", "**", "<<: *"]

prose_files: [.md, .mdx, .markdown, .rst, .adoc, .asciidoc, .txt]
entity_files:
  [.html, .htm, .xhtml, .xml, .svg, .xsl, .xslt, .xaml, .resx, .plist, .csproj, .md, .mdx, .markdown]
code_files:
  [.js, .jsx, .mjs, .cjs, .ts, .tsx, .mts, .cts, .vue, .svelte, .astro, .html, .htm, .css, .scss, .less, .py, .rb, .php,
   .lua, .sh, .bash, .zsh, .ps1, .sql, .c, .h, .cc, .cpp, .hpp, .m, .cs, .java, .kt, .kts, .scala, .go, .rs, .swift,
   .dart, .zig, .ex, .exs, .r, .gradle, Dockerfile, Makefile]
example_tags: [pre, code, textarea, samp, kbd]
whole_printers: [cat, nl]
diff_tags: [diff]
path_tags: [<path>, <file_path>]

commands:
  remove: rm -- {path}
  # `mv -n` alone would report success when it skips, and would move the file into a folder of that name.
  move: >-
    if [ -e {target} ] || [ -L {target} ]; then echo {taken} >&2; false;
    else mkdir -p -- {folder} && mv -n -- {path} {target}; fi
powershell_commands:
  remove: Remove-Item -Force -LiteralPath {path}
  # Move-Item would move the file into a folder of that name, and moves a hidden file only with -Force, which overwrites.
  move: >-
    if (Test-Path -LiteralPath {target}) { {taken}; exit 1 };
    $null = [IO.Directory]::CreateDirectory({folder}); [IO.File]::Move({path}, {target})
