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
     the same, same as, as before, as is, as-is, as above, as previously, intact, for brevity, go here,
     goes here, remain, remains, stay, stays, keep, kept, preserved, continue*,
     不变, 不變, 省略, 同上, 同前, 同原, 保持原, 无需变动, 无需修改, 未修改, 未改变, 未更改, 照旧,
     変更なし, 変更無し, そのまま, 同じ, 同様, 中略, 以下略, 생략, 동일, 그대로, 변경 없*, 유지,
     без изменени*, без змін, не измен*, опущен*, как раньше, как было, прежн*, остает*, остаёт*,
     sin cambios, sin modificar, igual*, omitid*, se mantiene*, permanece*, inalterad*, sem altera*, sem mudan*,
     inchang*, sans changement*, identique*, omis, unverändert*, wie zuvor, wie bisher, wie gehabt,
     ausgelassen, bleibt, bleiben, invariat*, omess*, ongewijzigd*, bez zmian, değişme*, aynı,
     giữ nguyên, không đổi, không thay đổi, tidak berubah, tetap sama]
  rest:
    [rest, remaining, remainder, existing, other, others, previous, original, everything else, more,
     其余, 其餘, 其他, 其它, 剩余, 原有, 现有, 残り, 既存, その他, 以下, 나머지*, 기존, 이하,
     остальн*, существующ*, решта, інш*, resto, restante*, existente*, demás, demais, otr*, outr*,
     reste, existant*, autres, restlich*, übrig*, bestehend*, bisherig*, weitere*, esistent*, rimanent*,
     altr*, overige, reszta, pozostał*, geri kalan*, diğer, còn lại, sisa*, lainnya]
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

prose_files: [.md, .mdx, .markdown, .rst, .adoc, .asciidoc, .txt]
entity_files:
  [.html, .htm, .xhtml, .xml, .svg, .xsl, .xslt, .xaml, .resx, .plist, .csproj, .md, .mdx, .markdown]
whole_printers: [cat, nl]
diff_tags: [diff]
path_tags: [<path>, <file_path>]

commands:
  remove: rm -- {path}
  # `mv -n` alone would report success when it skips, and would move the file into a folder of that name.
  move: >-
    if [ -e {target} ] || [ -L {target} ]; then echo {taken} >&2; false;
    else mkdir -p -- {folder} && mv -n -- {path} {target}; fi
