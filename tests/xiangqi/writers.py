"""Writers for the formats that the program only reads, to make test files with."""

from random import Random

from gobang_qt.api import XiangqiPosition
from gobang_qt.core.record import Record

ORDER = "RNBAKABNRCCPPPPP" + "rnbakabnrccppppp"


def random_game(seed, moves=30):
    """A tree with comments, from the usual start or from later in a game."""
    random, start = Random(seed), XiangqiPosition()
    for _ in range(random.choice([0, 21, 40])):
        start = start.play(random.choice(start.legal_moves()))
    record = Record(XiangqiPosition.arranged(start.pieces(), start.to_move))
    places = [(record.root, record.start)]
    for _ in range(moves):
        node, position = random.choice(places[-4:])
        if legal := position.legal_moves():
            move = random.choice(legal)
            places.append((node.add(move), position.play(move)))
    for node, _ in random.sample(places, 4):
        node.comment = random.choice(["红方先手，黑方不利。", "好棋！\n第二行 {a} [b]"])
    return record


def shape(record):
    return record.start.encode(), [(n.move, n.comment, len(n.children)) for n in record.root.walk()]


def placed(position):
    """The point of each piece, as file and rank from Red's left corner, or None."""
    rows = position.encode().split()[0].split("/")
    cells = ["".join("." * int(c) if c.isdigit() else c for c in row) for row in rows]
    points = {}
    for y, row in enumerate(cells):
        for x, letter in enumerate(row):
            points.setdefault(letter, []).append((x, 9 - y))
    return [points[letter].pop() if points.get(letter) else None for letter in ORDER]


def ends(move):
    return [(ord(move[at]) - ord("a"), int(move[at + 1])) for at in (0, 2)]


def xqf(record, version=18, seed=0):
    scrambled = version > 10
    header = bytearray(b"XQ" + bytes([version]) + (Random(seed).randbytes(13) if scrambled else b""))
    header = header.ljust(1024, b"\0")
    piece = (header[13] ** 2 * 54 + 221) * header[13] & 255
    origin = (header[14] ** 2 * 54 + 221) * piece & 255
    target = (header[15] ** 2 * 54 + 221) * origin & 255
    points = [255 if point is None else point[0] * 10 + point[1] for point in placed(record.start)]
    for index in range(32):
        header[16 + index] = points[(index + piece + 1) % 32 if version > 11 else index] + piece & 255
    header[0x33], header[0x40], header[0x130:0x135] = 2, 2, b"\4" + "小红".encode("gbk")
    body = bytearray()
    for node in record.root.walk():
        (x, y), (to_x, to_y) = ends(node.move or "a0a0")
        comment = node.comment.replace("\n", "\r\n").encode("gbk")
        child, sibling = bool(node.children), bool(node.parent and node.parent.children[-1] is not node)
        flags = child << 7 | sibling << 6 | bool(comment) << 5 if scrambled else child * 0xF0 | sibling * 0x0F
        body += bytes([x * 10 + y + 24 + origin & 255, to_x * 10 + to_y + 32 + target & 255, flags, 0])
        if comment or not scrambled:
            added = ((header[12] << 8 | header[13]) % 32000 + 767) * scrambled
            body += (len(comment) + added).to_bytes(4, "little") + comment
    mask = b"[(C) Copyright Mr. Dong Shiwei.]"
    key = [header[8 + index] | header[12 + index] & header[3] for index in range(4)]
    return bytes(header) + bytes(byte + (mask[at % 32] & key[at % 4]) & 255 for at, byte in enumerate(body))


def dhtmlxq(record):
    def digits(points):
        return "".join("99" if point is None else f"{point[0]}{9 - point[1]}" for point in points)

    tags = {"binit": digits(placed(record.start)), "red": "小红", "comment0": record.root.comment}
    lines = [("movelist", record.root.children[0], 1)]
    for number, (name, first, first_ply) in enumerate(lines):
        node, ply, tags[name] = first, first_ply, ""
        while node:
            tags[name] += digits(ends(node.move))
            tags[f"comment{number}_{ply}" if number else f"comment{ply}"] = node.comment.replace("\n", "||")
            for other in node.parent.children[1:] if node is node.parent.children[0] else ():
                lines.append((f"move_{number}_{ply}_{len(lines)}", other, ply))
            node, ply = next(iter(node.children), None), ply + 1
    rows = (f"[DhtmlXQ_{name}]{text}[/DhtmlXQ_{name}]\n" for name, text in tags.items() if text)
    return f"[DhtmlXQ]\n{''.join(rows)}[/DhtmlXQ]\n"
