"""Traditional Chinese, made from the Simplified as it is shown: lessons and plugins need no third text."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

# Players' terms, and characters with two traditional forms of which OpenCC would pick the wrong one.
_PLAYERS = """
复盘 覆盤  棋钟 棋鐘  冲 衝  后 後  只 只  系统 系統  注释 註解  布局 佈局  特级大师 特級大師  舍掉 捨掉
连接自己 連接自己  水平挑选 程度挑選  计算机博弈 電腦博弈  其他帮助 其他輔助  等帮助 等輔助  “ 「  ” 」
"""
# OpenCC's own list of these would also turn 的士 (…'s advisor) into a taxi.
_COMPUTING = """
文件夹 資料夾  文件名 檔名  文件 檔案  菜单 選單  保存 儲存  另存为 另存新檔  打开 開啟  打印 列印
粘贴 貼上  剪贴板 剪貼簿  导入 匯入  导出 匯出  加载 載入  运行 執行  支持 支援  程序 程式  进程 處理程序
软件 軟體  源代码 原始碼  插件 外掛  设置 設定  默认 預設  内置 內建  内存 記憶體  缓存 快取  磁盘 磁碟
线程 執行緒  网络 網路  链接 連結  连接 連線  设备 裝置  数据库 資料庫  数据 資料  信息 資訊  消息 訊息
日志 記錄  窗口 視窗  界面 介面  视图 檢視  对话框 對話方塊  状态栏 狀態列  工具栏 工具列  屏幕 螢幕
触摸屏 觸控螢幕  鼠标 滑鼠  光标 游標  快捷键 快速鍵  搜索 搜尋  查找 尋找  添加 新增  创建 建立
刷新 重新整理  文本 文字  字体 字型  字符 字元  函数 函式  变量 變數  音频 音訊  实时 即時  兼容 相容
后台 背景  二维码 QR碼  局域网 區域網路  用户 使用者  撤销 復原  帮助 說明  自定义 自訂  端口 連接埠
地址 位址  崩溃 當機  源码 原始碼  代码改动 程式碼改動  的代码有 的程式碼有  联机 連線  联网 連網  掉线 斷線
只读 唯讀  压缩包 壓縮檔  调用栈 呼叫堆疊  互相访问 互相存取  响应 回應  当前 目前  便携版 可攜版
读屏软件 螢幕閱讀器  协议 協定  丢失 遺失
"""
_WORDS = (_PLAYERS + _COMPUTING).split()
_TERMS = dict(zip(_WORDS[::2], _WORDS[1::2], strict=True))
_TERM = f"({'|'.join(sorted(_TERMS, key=len, reverse=True))})"
# In a move, a piece has the character that is carved on it. Only Black counts in digits.
_FACES = {"马": "傌", "车": "俥", "炮": "砲"}
_MOVED = r"[马车](?=[一二三四五六七八九]?[进退平][一二三四五六七八九])|炮(?= ?\d? ?[进退平] ?\d)"


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC  # it is slow to load

    convert: Callable[[str], str] = OpenCC("s2tw").convert
    return convert


@lru_cache(maxsize=4096)
def traditional(simplified: str) -> str:
    parts = re.split(_TERM, re.sub(_MOVED, lambda found: _FACES[found[0]], simplified))
    return "".join(_TERMS.get(part) or (part if part.isascii() else _converter()(part)) for part in parts)
