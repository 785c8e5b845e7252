// The page's own sentences. They are needed before the game and its translations have arrived.

const english = {
  tagline: "Colour chains against tetrominoes",
  loading: "Loading…",
  starting: "Starting…",
  running: "Running the link's command…",
  finished: "The link's command has finished.",
  badLink: "This link cannot be opened.",
  badEncoding: "It has a % that is not followed by a character's code. It may have been cut short.",
  oldBrowser: "This browser is too old for the game. It needs Chrome 91, Firefox 114, Safari 16.4 or later.",
  noGraphics: "The game needs WebGL2, which is missing or turned off. Turn on hardware acceleration in the browser's settings, or try another browser.",
  lostGraphics: "The browser has taken the graphics away from the game. Reload to go on; your settings and records are kept.",
  noDownload: "The game could not be downloaded. Check the connection and try again.",
  crashed: "The game has stopped on a fault of its own. Your settings and records are kept. If you report it, please include the text below.",
  workerFailed: "Some of the game's background work has failed. If a CPU, a sound or a picture is missing, reload.",
  storageBlocked: "This browser does not let the game store anything, so settings and records last only until the page closes. Settings > Files downloads them.",
  storageFull: "The browser's storage is full, so the latest changes are not saved yet. Free some space, or download them from Settings > Files.",
  tooLarge: "That is more than 256 MB or 50,000 files, so it was not opened.",
  unreadable: "The browser could not read that file.",
  copyByHand: "Copy this text:",
  pasteByHand: "Paste the text here:",
  pickByHand: "Choose files to open?",
  reload: "Reload",
  play: "Open the Game",
  confirm: "OK",
  cancel: "Cancel",
};

/** @typedef {keyof typeof english} Text */

/** @type {Record<Text, string>} */
const japanese = {
  tagline: "連鎖とテトロミノの対戦パズル",
  loading: "読み込み中…",
  starting: "起動中…",
  running: "リンクのコマンドを実行中…",
  finished: "リンクのコマンドが終了しました。",
  badLink: "このリンクは開けません。",
  badEncoding: "% の後に文字コードがありません。リンクが途中で切れている可能性があります。",
  oldBrowser: "このブラウザーは古いため動きません。Chrome 91、Firefox 114、Safari 16.4 以降が必要です。",
  noGraphics: "WebGL2 が使えません。ブラウザーの設定でハードウェアアクセラレーションをオンにするか、別のブラウザーをお試しください。",
  lostGraphics: "ブラウザーが描画を停止しました。再読み込みしてください。設定と記録は残っています。",
  noDownload: "ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。",
  crashed: "不具合によりゲームが停止しました。設定と記録は残っています。報告の際は下の文を添えてください。",
  workerFailed: "バックグラウンドの処理に失敗しました。CPU・音・絵が欠けている場合は再読み込みしてください。",
  storageBlocked: "このブラウザーでは保存ができません。設定と記録はページを閉じると消えます。「設定 > ファイル」からダウンロードできます。",
  storageFull: "ブラウザーの容量がいっぱいで、最新の変更を保存できていません。空きを作るか、「設定 > ファイル」からダウンロードしてください。",
  tooLarge: "256 MB または 50,000 ファイルを超えているため開けません。",
  unreadable: "ブラウザーがそのファイルを読めませんでした。",
  copyByHand: "この文字列をコピーしてください:",
  pasteByHand: "ここに貼り付けてください:",
  pickByHand: "開くファイルを選びますか？",
  reload: "再読み込み",
  play: "ゲームを開く",
  confirm: "OK",
  cancel: "キャンセル",
};

let texts = english;

/** @param {string} tag such as `ja-JP` */
export function setLanguage(tag) {
  texts = /^ja\b/i.test(tag) ? japanese : english;
  document.documentElement.lang = texts === japanese ? "ja" : "en";
}

/**
 * @param {Text} text
 * @returns {string}
 */
export function say(text) {
  return texts[text];
}
