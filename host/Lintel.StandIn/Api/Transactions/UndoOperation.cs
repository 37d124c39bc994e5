namespace Autodesk.Revit.DB.Events;

public enum UndoOperation
{
    TransactionCommitted = 0,
    TransactionRolledBack = 1,
    TransactionGroupRolledBack = 2,
    TransactionUndone = 3,
    TransactionRedone = 4,
}
