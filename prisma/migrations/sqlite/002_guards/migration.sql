INSERT INTO "Desk" ("id") VALUES (1);

CREATE TRIGGER "Change_no_update" BEFORE UPDATE ON "Change"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Change_no_delete" BEFORE DELETE ON "Change"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Entry_no_update" BEFORE UPDATE ON "Entry"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Entry_no_delete" BEFORE DELETE ON "Entry"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Reversal_no_update" BEFORE UPDATE ON "Reversal"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Reversal_no_delete" BEFORE DELETE ON "Reversal"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Effect_no_update" BEFORE UPDATE ON "Effect"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Effect_no_delete" BEFORE DELETE ON "Effect"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Decision_no_update" BEFORE UPDATE ON "Decision"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Decision_no_delete" BEFORE DELETE ON "Decision"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Review_no_update" BEFORE UPDATE ON "Review"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

CREATE TRIGGER "Review_no_delete" BEFORE DELETE ON "Review"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;
