# Model-translated from en.ftl.

## Languages

language-name = 日本語
language-title = 言語
language-of-system = システムの言語
language-note = 英語以外はすべて、言語モデルによる翻訳です。
language-font-missing = その言語のフォントはダウンロード中です。

## The page, which shows these before the program has started

page-loading = Quintetを読み込み中
page-other-tab = Quintetは別のタブで開いています。そちらを閉じると、ここで起動します。
page-cannot-start = Quintetを起動できません：{ $reason }
page-download-failed = Quintetをダウンロードできません。接続を確認してください。
page-try-again = 再試行
page-download-retried = ダウンロードに失敗したため、再試行しています。
page-graphics-saving = 描画デバイスが切断されました。セーブ中です。
page-graphics-lost = 描画デバイスが切断されました。再読み込みしてください。
page-graphics-saved = 描画デバイスが切断されました。セーブ済みです。再読み込みで再開できます。
page-stopped = Quintetが停止しました。
page-bug = 不具合です。再読み込みしてください。{ $reason }
page-one-file = 一度に開けるのは1つです。{ $file }を開きます。
page-cannot-read = { $file }を読み込めません：{ $reason }
page-cannot-save = このブラウザでは保存できません（{ $reason }）。終了前に「設定」でデータを書き出せます。
page-may-clear = このブラウザはセーブを消去することがあります。「設定」でコピーを書き出せます。

## Touch controls

touch-hint-stick = スライドで移動
touch-hint-drag = ドラッグで操作
touch-hint-aim = スライドで照準

## Lists

list-pair = { $first }、{ $second }
list-labelled = { $label }：{ $value }

## The launcher

launcher-tagline = { $count ->
    [1] 1本に1つのゲーム
    [2] 1本に2つのゲーム
    [3] 1本に3つのゲーム
    [4] 1本に4つのゲーム
    [5] 1本に5つのゲーム
   *[other] 1本にたくさんのゲーム
}
launcher-continue = つづきから
launcher-play = プレイ
launcher-together = みんなで遊ぶ
launcher-daily = デイリーチャレンジ
launcher-collection = コレクション
launcher-open = ファイルを開く
launcher-replays = リプレイ
launcher-settings = 設定
launcher-controls = 操作
launcher-best-score = ベストスコア
launcher-fetching = { $game }を取得中

## A game's menu

menu-continue = つづきから
menu-continue-file = つづきから：{ $file }
menu-continue-mode = つづきから：{ $mode }
menu-continue-together = つづきから：{ $count }人プレイ
menu-continue-daily = つづきから：デイリー { $date }
menu-continue-unscored = つづきから：スコア対象外
menu-next-save = 次のセーブに切り替え
menu-save-count = { $count }件あり、すべて残ります
menu-scores = ハイスコア
menu-controls = 操作
menu-quit = ゲーム選択に戻る

## Playing and pausing

rewind-preparing = 巻き戻しの準備中
pause-title = ポーズ
pause-resume = 再開
pause-restart = やり直す
pause-controls = 操作
pause-seats = 席と操作
pause-invite = 友だちを招待
pause-settings = 設定
pause-edit = このステージを編集
pause-remix = アレンジ
pause-leave = セーブして終了

## Starting again

confirm-title = やり直しますか？
confirm-loses-run = 途中のプレイは「つづきから」で選べなくなります。
confirm-no = いいえ、残す
confirm-yes = はい、やり直す

## The end of a run

gameover-title-won = 勝利！
gameover-title-lost = ゲームオーバー
gameover-score = スコア：{ $score }
gameover-rewind = 次に押すまで巻き戻す
gameover-high-score = ハイスコア！
gameover-unranked-replay = リプレイやエディタからのプレイはランキング対象外です。
gameover-unranked-custom = 内容を変更したプレイはランキング対象外です。
gameover-unranked-cheats = チートや追加マップはランキング対象外です。
gameover-unranked-bots = ボット入りのプレイはランキング対象外です。
gameover-unranked-online = 観戦やMod入りのプレイはランキング対象外です。
gameover-unranked-daily = デイリーチャレンジは別に記録されます。
gameover-daily = 結果をシェア
gameover-assists = アシストを試す
gameover-host-decides = ホストが次のプレイを始められます。
gameover-enter-name = 名前を入力
gameover-scores = ハイスコア
gameover-play-again = もう一度
gameover-leave = やめる

## Entering a name or an address

name-title = あなたの名前
name-space = 空白
name-erase = 消す
name-done = 決定
entry-link-title = 友だちに合流
entry-link-help = リンクをCtrl+Vで貼るか、入力してください。同じリレーならコードだけでOK。
entry-relay-title = リレー
entry-relay-help = 「ホスト」でルームを開くアドレスです。空なら標準のものを使います。
entry-too-long = 上限の{ $limit }文字を超えています。

## Playing together

together-title = みんなで遊ぶ
together-seats =
    { $count ->
        [1] { $game }は1人用です。友だちのゲームには合流できます。
       *[other] { $game }は{ $count }人まで遊べます。
    }
together-sofa = この1台で
together-sofa-detail = パッド、キーボードの左右、ボットで
together-host = ホスト
together-host-here = 同じネットワークの友だち用リンクを作成
together-host-on = { $relay }でリンクを作成
together-sofa-only = このモードは大きすぎてオンラインでは遊べません。
together-join = 友だちに合流
together-join-detail = リンクかコードで参加
together-mode = モード：{ $mode }
together-back = 戻る

## The seats on one sofa

seats-title = { $game }：席につこう
seats-press = 押して参加
seats-player = プレイヤー{ $number }
seats-taken-by = プレイヤー{ $number }：{ $player }
seats-how-to-join = パッドのボタンか、キーボードの自分側のキーを押して参加します。
seats-join-by-touch = タッチで参加
seats-open = 空席
seats-bot = ボット
seats-left-keys = キーボード左側
seats-right-keys = キーボード右側
seats-touch = タッチ画面
seats-unplugged = パッド未接続
seats-start = スタート
seats-add-bot = ボット追加
seats-remove = 席を空ける
seats-full = 満席です。
seats-too-few = { $count }人必要です。ボットも入れられます。

## Hosting on this machine

host-title = ネットワークに公開しますか？
host-warning = ホストすると、ルームが空になるまで、この端末のポートがネットワークに開かれます。参加できるのはリンクを知る人だけです。別のリレーは「設定」で指定できます。
host-no = いいえ、戻る
host-yes = はい、公開する
host-failed = リレーを起動できません：{ $reason }。

## The lobby

lobby-connecting = 接続中
lobby-title = { $game }のルーム
lobby-code = ルームコード
lobby-copy = リンクをコピー
lobby-copied = リンクをコピーしました。友だちに送りましょう。
lobby-you = { $name }（自分）
lobby-guest = ゲスト
lobby-delay = 遅延 { $milliseconds } ms
lobby-loading = ゲームを取得中
lobby-away = 離席中
lobby-dropped = ボットが代行中
lobby-watching = 観戦：{ $names }
lobby-downloading = ゲームを取得中：{ $percent }%
lobby-starts-when-full = 満席になると始まります。
lobby-waiting-for-host = ホストの開始を待っています。
lobby-modded = ホストによるゲームの変更は全員に送られます。
lobby-open-to-network = ルームが空になるまで、この端末はネットワークに公開されます。
lobby-no-page = 配信するページがないため、友だちは自分のQuintetにリンクを貼って参加します。
lobby-cannot-start = 友だちの参加とゲームの取得を待つか、ボットを追加してください。

## Online play

online-menu-title = ゲームは進行中
online-resume = ゲームに戻る
online-take-seat = ボットと交代
online-invite = 参加者とリンク
online-leave = ルームを出る
online-stand-in = { $name }の代理ボット
online-joined = { $name }が参加しました。
online-left = { $name }が退出しました。
online-dropped = { $name }の接続が切れました。戻るまでボットが代行します。
online-reconnecting = 接続が切れました。再接続中…
online-catching-up = ゲームに同期中
online-waiting = ほかのプレイヤーを待っています…
online-watching = 観戦中

## Why online play stops

online-stopped-title = ルーム未接続
online-no-such-room = ルームが見つかりません。閉じられたか、コードが違います。
online-full = ルームは満員です（12人）。
online-other-version = Quintetのバージョンが違います。全員同じものが必要です。
online-busy = リレーのルーム数か接続数が上限です。後でお試しください。
online-refused = リレーが接続を閉じました：{ $reason }。
online-no-answer = リレーが応答しません。リンクと、ホストのネットワークにつながるかを確認してください。
online-no-answer-because = リレーが応答しません：{ $reason }。リンクと、ホストのネットワークにつながるかを確認してください。
online-connection-lost = 接続が切れ、ルームに戻れませんでした。
online-can-continue = セーブ済みです。「つづきから」でこの端末で遊べます。
online-no-host = ゲームが届く前にホストが退出しました。
online-bad-content = ホストのゲームはオンラインで遊べません：{ $reason }。
online-mismatch = { $second }秒の時点で同期がずれたため停止しました。これは不具合です。
online-evidence = 報告にはこのフォルダを添えてください：{ $path }
online-bad-address = アドレスが正しくありません。例：ws://192.168.1.5:7455 や https://example.com
online-bad-code = リンクの末尾にルームコードがありません。リンク全体をもらってください。
online-code-needs-link = コードだけではリレーが不明です。リンク全体を貼るか、「設定」でリレーを指定してください。
online-bad-relay-setting = 「設定」のリレーのアドレスが正しくありません。

## Cutscenes

statistic-score = スコア
statistic-time = タイム
credits =
    { "#" } Quintet
    1本に5つのゲーム
    { "" }
    { "#" } ルール・絵・文章・音楽
    Quintetプロジェクト
    { "" }
    { "#" } 音源
    FluidR3（Frank Wen）
    { "" }
    { "#" } 使用技術
    Rust、wgpu、egui、kira、gilrs、ggrs
    { "" }
    { "#" } プレイヤー
    あなた
    { "" }
    遊んでくれてありがとう。

## The collection

collection-goals = 目標
collection-trophies = トロフィー
collection-creatures = 図鑑
collection-heading = { $title }：{ $found } / { $count }
collection-figures = 統計
collection-music = 音楽
music-launcher = 五つの扉
collection-earned = { $award }：獲得済み
collection-unknown = ？？？
collection-not-met = まだ出会っていません。
collection-not-heard = まだ聞いていない曲です。
collection-play-piece = 選ぶと再生、もう一度で停止。
collection-time = プレイ時間
collection-hours = { $hours }時間{ $minutes }分
collection-runs = プレイ回数
collection-runs-won = { $runs }回（{ $won }勝）
collection-dailies = デイリーチャレンジ
notice-earned = { $game }で獲得：{ $awards }

## The daily challenge

daily-title = { $game }：デイリーチャレンジ
daily-about = { $date }。UTCの0時まで、全員が同じ内容に挑戦します。
daily-best = 自己ベスト
daily-not-played = 未プレイ
daily-result = { $score }点、{ $reached }、{ $time }
daily-line = Quintetデイリー { $date }、{ $game }（{ $twists }）：{ $result }
daily-copy = 結果をコピー
daily-copied = 結果をコピーしました。
daily-save-replay = 送るリプレイを保存
daily-replay-saved = リプレイを保存しました：{ $path }

## Assists

assists-title = アシスト
assists-welcome = 好きな遊び方でどうぞ。アシストを使ってもスコアに小さな印がつくだけで、ゲームはすべて楽しめます。
notice-assists = ここは難所です。アシストはポーズメニューからいつでも使えます。

## High scores

scores-title = ハイスコア
scores-title-mode = ハイスコア：{ $mode }
scores-title-team = { $title }（{ $count }人）
scores-row = { $rank }. { $name }：{ $score }
scores-empty = まだスコアがありません。
scores-new = 今回
scores-assisted = アシスト
scores-rewound = 巻き戻し

## Recorded runs

run-caption = { $stage } – { $time }
runs-title = { $game }のリプレイ
runs-tab-recent = 最近
runs-tab-best = ベスト
runs-tab-starred = 星つき
runs-empty-recent = プレイはすべてここに記録されます。
runs-empty-best = 標準のゲームのプレイが成績順に並びます。
runs-empty-starred = 星をつけたプレイはずっと残ります。
runs-tag-starred = 星つき
runs-tag-won = 勝利
runs-tag-unfinished = 途中
runs-tag-rewound = 巻き戻し
runs-tag-daily = デイリー { $date }
runs-tag-unscored = スコア対象外
runs-share = シェアするには { $path } を送ります
runs-resuming-title = 再開中
runs-resuming = 中断したところまで再生しています
runs-stage-recovered = 復元

## Watching a replay

viewer-play = 再生
viewer-pause = 停止
viewer-step-back = コマ戻し
viewer-step-on = コマ送り
viewer-timeline = 再生位置
viewer-slower = 遅く
viewer-faster = 速く
viewer-take-over = ここから引き継ぐ
viewer-time = { $time } / { $length }
viewer-speed = { $speed }倍
viewer-end = リプレイはここまでです。
viewer-cut-short = リプレイのファイルがここで途切れています。
viewer-stopped = 停止しました：{ $reason }。

## Choosing a file

browser-title-open = ステージ・マップ・リプレイを開く
browser-title-import = データを取り込む
browser-up = 上のフォルダへ
browser-cannot-open = このファイルは開けません
browser-more-problems = 続きは quintet check FILE で確認できます。

## Controls

controls-title = { $game }の操作
controls-keyboard = キーボードとマウス
controls-gamepad = ゲームパッド
controls-seat-pad = プレイヤー{ $number }のパッド
controls-press-key = キーを入力…
controls-press-button = ボタンを入力…
controls-also = 兼用：{ $other }
controls-bound = { $device }：{ $controls }
controls-reset = すべて初期化
controls-back = 戻る

## Settings

settings-title = 設定
settings-music = 音楽
settings-effects = 効果音
settings-speed = ゲーム速度
settings-dead-zone = スティックの遊び
settings-full-screen = 全画面
settings-shake = 画面の揺れ
settings-flashes = フラッシュ
settings-light = 光と影
settings-cutscenes = イベントシーン
settings-rumble = パッドの振動
settings-quality = 画質
settings-auto-quality = 重いときは下げる
settings-game-option = { $game }：{ $option }
settings-relay = リレー：{ $address }
settings-relay-here = リレー：この端末
settings-relay-page = リレー：このページ
settings-export = 全データを書き出す
settings-import = データを追加で取り込む
settings-access = アクセシビリティとタッチ
settings-text-size = 文字サイズ
settings-high-contrast = ハイコントラスト
settings-captions = 警告音の字幕
settings-toggles = 長押しを切り替え式に
settings-patient-text = 会話をボタンで送る
settings-access-note = ゲーム速度、フラッシュ、揺れ、操作は「設定」に、アシストはポーズメニューにあります。
settings-touch-size = タッチ操作
settings-touch-left = タッチボタンを左に
settings-back = 戻る
settings-percent = { $value }%
settings-on = オン
settings-off = オフ

## Hints, which say what a control does

hint-back = 戻る
hint-cancel = やめる
hint-change = 変更
hint-choose-game = ゲーム選択
hint-choose-replay = リプレイ選択
hint-continue = 続ける
hint-done = 完了
hint-erase = 消す
hint-full-screen = 全画面
hint-list = 一覧
hint-menu = メニュー
hint-mode = モード
hint-move = 移動
hint-page = ページ
hint-pause = ポーズ
hint-pick-letter = 文字を選ぶか入力
hint-quit = 終了
hint-resume = 再開
hint-rewind = 巻き戻し
hint-screenshot = 撮影
hint-select = 決定
hint-skip-cutscene = スキップ
hint-skip = スキップ
hint-speed = 速度
hint-star = 星
hint-step = コマ送り
hint-watch = 見る

## Notices about runs

notice-cannot-continue = このプレイは再開できません：{ $reason }。
notice-cannot-resume = このプレイは再開できません：{ $reason }。セーブした進行状況はメニューにあります。
notice-cannot-show = このプレイは表示できません：{ $reason }。
notice-run-stops-early = このプレイは途中で止まります：{ $reason }。
notice-run-too-long = 1プレイの上限、24時間に達しました。
notice-cannot-take-over = ここでは終了済みです。少し戻って引き継いでください。
notice-taken-over = 引き継ぎました。このプレイはランキング対象外です。
notice-runs-recovered = 一覧から消えていた{ $count }件を、星つきで「リプレイ」に戻しました。

## Notices about users' files

notice-choose-file = ファイルを選ぶか、このページにドロップしてください。
notice-more-problems = ほかに{ $count }件。quintet check で確認できます。
notice-script-error = スクリプトが停止しました
notice-script-error-help = 修正を保存して続けるか、手前まで巻き戻してください。
notice-reload-failed = 修正されるまで、最後に動いた版で続けます
notice-edit-limit = 編集が上限の10,000回に達しました。続きを反映するには、やり直してください。
notice-settings-problem = settings.toml：{ $problem }

## Notices about stored data

notice-not-saved = 未保存です：{ $reason }。Quintetは再試行を続けます。
notice-unsaved-changes = 未保存の変更があります。終了すると失われます。
notice-all-saved = すべて保存されました。
notice-damaged-file-kept = { $file }を読み込めません。{ $path } として残しました
notice-exported = { $path } に書き出しました
notice-exported-to-downloads = ダウンロード先に書き出しました
notice-export-failed = 書き出せません：{ $reason }
notice-imported = 設定、スコア、進行状況を取り込み、統合しました。新規プレイ{ $runs }件、新規ファイル{ $files }件。
notice-screenshot-saved = { $path } を保存しました
notice-screenshot-failed = 撮影できません：{ $reason }

## Notices about controls and devices

notice-shared-control = 「{ $action }」は「{ $other }」と同じ操作になりました。
notice-key-pauses = ポーズ用です。別のものを押してください。
notice-control-rewinds = 巻き戻し用です。別のものを押してください。
notice-control-taken = ゲームで使用中です。別のものを押してください。
notice-pad-unplugged = プレイヤー{ $number }のパッドが外れました。つなぐと席に戻れます。
notice-pad-back = プレイヤー{ $number }のパッドがつながりました。
notice-graphics-lost = 描画デバイスが切断されたため、セーブしてQuintetを再起動しました。
notice-no-sound-device = 音声デバイスがありません。接続されるまで音は出ません。
notice-page-silent = キー入力、クリック、タップのどれかをするまで、ブラウザは音を出しません。

## The line under the notices, when more are waiting

notice-more-waiting = あと{ $count }件

## My levels

levels-title = マイステージ
levels-new = 新規ステージ
levels-new-detail = テンプレートから作る
levels-first-name = マイステージ
levels-best = ベストタイム { $time }
levels-not-cleared = 未クリア
levels-unsaved = 未保存の変更あり
levels-edit = 編集
levels-play = プレイ
levels-rename = 名前変更
levels-copy = 複製
levels-delete = 削除
levels-undo-delete = { $name }を復元
levels-bad-name = 名前は文字・数字・空白・ハイフンで1〜{ $limit }文字です。
levels-name-taken = 「{ $name }」はすでにあります。
levels-remixed = 「{ $name }」としてマイステージに複製しました。

## Level editor: the toolbar

editor-tool-paint = ペン
editor-tool-erase = 消す
editor-tool-rectangle = 四角
editor-tool-fill = 塗る
editor-tool-pick = 拾う
editor-tool-select = 選択
editor-help-paint = ペン：押しながら動かして、ブラシで描きます。
editor-help-erase = 消す：押しながら動かして消します。
editor-help-rectangle = 四角：角から角へドラッグします。
editor-help-fill = 塗る：つながった同じマスを塗ります。
editor-help-pick = 拾う：そこにある物をブラシにします。
editor-help-select = 選択：物を選ぶか範囲を囲み、ドラッグで動かします。
editor-undo = 戻す
editor-redo = 進む
editor-save = 保存
editor-play = プレイ
editor-close = 閉じる
editor-saved = 保存済み
editor-not-saved = 未保存
editor-zoom-in = 拡大
editor-zoom-out = 縮小
editor-turn-view = 視点を回す
editor-cursor = カーソル

## Level editor: on a touch screen

editor-more = その他
editor-help-fingers = 1本指でツール、2本指で移動とズーム。
editor-last-touched-cell = 最後に触れたマス
editor-select-all = すべて選択
editor-show-3d-view = 3Dで表示

## Level editor: the palette's tabs

palette-land = 地形
palette-water = 水
palette-props = 小物
palette-scenery = 景色
palette-dungeon = 迷宮
palette-enemies = 敵
palette-creatures = 生き物
palette-quest = 冒険
palette-things = 仕掛け
palette-items = 道具
palette-own = 自作

## Level editor: the side panel

editor-tab-details = 詳細
editor-tab-level = 全体
editor-tab-problems = 問題 { $count }
editor-brush = ブラシ：{ $name }
editor-selected = { $count }個を選択中
editor-add-point = 巡回地点を追加
editor-remove-point = 最後の地点を削除
editor-copy = コピー
editor-paste = 貼付
editor-delete = 削除
editor-show-blocking = 障害物を表示
editor-show-blocking-hint = 青い点は移動を、赤い四角は視線をさえぎります。
editor-no-problems = 問題なし
editor-problem-on-line = { $line }行目：{ $problem }
editor-problem-in-file = { $file } { $line }行目：{ $problem }

## Level editor: the line at the bottom

editor-hint-tabs = タブ
editor-hint-next-panel = 次のパネル
editor-hint-brush = ブラシ
editor-hint-tool = ツール
editor-hint-panels = パネル
editor-hint-play-from-here = ここからプレイ
editor-hint-pan = 視点移動
editor-status-recovered = 未保存の作業を復元しました。「戻す」で取り消せます。
editor-status-saved = 保存しました
editor-status-not-saved = 保存できません：{ $reason }
editor-status-reloaded = 読み込み直しました。「戻す」で自分の版に戻せます。
editor-status-cannot-play = プレイできません：{ $reason }
editor-status-expected-number = { $low }〜{ $high }の数にしてください。
editor-status-expected-word = 1単語にしてください。
editor-status-shrunk = 範囲外の物は消えました。「戻す」で復元できます。
editor-status-outside = マップは右と下にだけ広げられます。
editor-status-cursor-outside = カーソルをマップ内に置くと、そこから遊べます。
editor-status-too-many = 1ステージに置けるのは{ $limit }個までです。
editor-status-copied = コピーしました
editor-status-paste-too-long = 大きすぎて貼り付けられません。
editor-status-nothing-to-paste = 貼り付けられるものがありません。

## Level editor: questions

editor-question-changed-on-disk = 別のプログラムがこのファイルを変更しました。
editor-answer-overwrite = 上書きする
editor-answer-reload = 読み込み直す
editor-question-unsaved = このステージには未保存の変更があります。
editor-answer-save-and-close = 保存して閉じる
editor-answer-discard = 変更を捨てる
editor-answer-cancel = やめる

## Mods

mods-title = Mod
mods-title-carts = マイカセット
mods-add = zipを追加
mods-add-detail = zipやフォルダのドロップもOK
mods-none = { $game }には何も入っていません。
mods-off = オフ
mods-on = オン
mods-order = 変更が重なるときは、下のModが優先されます。
mods-earlier = 上へ
mods-later = 下へ
mods-remove = 削除
mods-remove-title = 削除しますか？
mods-remove-warning = { $name }のファイルを削除します。スコアとセーブは残ります。
mods-remove-no = 残す
mods-remove-failed = { $name }を削除できません：{ $reason }
mods-details = { $name }について
mods-place = { $count }個中{ $place }番目
mods-problem-count = { $count ->
    [0] 問題はありません。
   *[other] 問題が{ $count }件あります：
}
mods-replaces = 置き換え
mods-adds = 追加
mods-problems = 問題
mods-no-problems = なし。
mods-more = ほか{ $count }件
mods-has-errors = { $name }はエラーがあるため、オンにできません。
mods-installed = { $game }に{ $name }を追加しました。
mods-missing = Mod「{ $name }」が見つからないため、外しました。
mods-in-use = 使用中のMod：{ $mods }。スコアとセーブは別になります。
browser-title-install = Modやカセットを追加
browser-waiting = ダイアログでファイルを選択
scores-title-mods = { $title }（{ $mods }）

## Sharing

share-button = シェア
share-title = { $name }をシェア
share-copy = リンクをコピー
share-copy-detail = { $count }文字。サーバーには保存されません
share-copied = リンクをコピーしました。
share-save = ファイルで保存
share-save-detail = リンクには大きすぎます。友だちはQuintetにドロップして開きます
share-save-zip = zipで保存
share-save-zip-detail = 友だちのMod画面で使えます
share-saved = { $path } に保存しました
share-clear = まずクリアする
share-clear-detail = クリアの証明と対戦ゴーストとして添付されます
share-improve = タイムを縮める
share-cleared = { $time }でクリア。このプレイが添付されます。
share-not-cleared = この版は未クリアです。
share-export = サイトとして書き出す
share-export-detail = 静的サイトに置けば単体のゲームになるzip
share-exporting = ページのファイルを取得中
share-no-page = このプログラムの隣にページがありません。リリース版に入っているほか、make web でも作れます。
share-no-relay = 「設定」にリレーがないと、リンクをブラウザで開けるのは quintet serve を実行中の端末だけです。Quintetへの貼り付けはいつでもできます。
share-failed = シェアできません：{ $reason }
share-back = 戻る
race-maker = 作者
race-begins = 作者は{ $time }でクリア。ゴーストと勝負！
race-unverified = 添付のクリア記録は表示できません：{ $reason }
race-won = 作者の{ $time }を破った！
race-lost = 作者のタイムは{ $time }。
viewer-clip = 録画
viewer-recording = クリップを録画中。何か押すと終了します。
hint-take-over = 引き継ぐ
clip-saving = クリップを保存中
clip-failed = クリップを保存できません：{ $reason }
