CREATE TABLE "new_SavedMapping" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "signature" TEXT NOT NULL,
    "answers" TEXT NOT NULL,
    "givenBy" TEXT,
    "importId" INTEGER
);

INSERT INTO "new_SavedMapping" ("signature", "answers") SELECT "signature", "answers" FROM "SavedMapping";

DROP TABLE "SavedMapping";

ALTER TABLE "new_SavedMapping" RENAME TO "SavedMapping";

-- Who gave a shared mapping was not recorded. If one person made every import of such a table, and none was undone,
-- the mappings are theirs. Otherwise they are nobody's, and are not applied.
UPDATE "SavedMapping" SET ("givenBy", "importId") = (
    SELECT MIN(COALESCE(c."authorId", 'command-line')), MIN(i."id")
    FROM "Import" i JOIN "Change" c ON c."id" = i."id"
    WHERE i."format" = 'Table of trades'
    HAVING COUNT(DISTINCT COALESCE(c."authorId", 'command-line')) = 1 AND COUNT(i."undoId") = 0
);
