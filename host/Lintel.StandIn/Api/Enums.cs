namespace Autodesk.Revit.DB;

public enum CategoryType
{
    Invalid = 0,
    Model = 1,
    Annotation = 2,
    Internal = 4,
    AnalyticalModel = 5,
}

public enum FailureProcessingResult
{
    Continue = 0,
    ProceedWithCommit = 1,
    ProceedWithRollBack = 2,
    WaitForUserInput = 3,
}

public enum FailureSeverity
{
    None = 0,
    Warning = 1,
    Error = 2,
    DocumentCorruption = 3,
}

public enum FamilyPlacementType
{
    OneLevelBased = 0,
    OneLevelBasedHosted = 1,
    TwoLevelsBased = 2,
    ViewBased = 3,
    WorkPlaneBased = 4,
    CurveBased = 5,
    CurveBasedDetail = 6,
    CurveDrivenStructural = 7,
    Adaptive = 8,
    Invalid = 9,
}

public enum StorageType
{
    None = 0,
    Integer = 1,
    Double = 2,
    String = 3,
    ElementId = 4,
}

public enum TransactionStatus
{
    Uninitialized = 0,
    Started = 1,
    RolledBack = 2,
    Committed = 3,
    Pending = 4,
    Error = 5,
    Proceed = 6,
}

public enum WallFunction
{
    Interior = 0,
    Exterior = 1,
    Foundation = 2,
    Retaining = 3,
    Soffit = 4,
    Coreshaft = 5,
}

public enum WallKind
{
    Unknown = -1,
    Basic = 0,
    Curtain = 1,
    Stacked = 2,
}
