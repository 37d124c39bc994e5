namespace Autodesk.Revit.DB;

public enum ViewType
{
    Undefined = 0,
    FloorPlan = 1,
    CeilingPlan = 2,
    Elevation = 3,
    ThreeD = 4,
    Schedule = 5,
    DrawingSheet = 6,
    ProjectBrowser = 7,
    Report = 8,
    DraftingView = 10,
    Legend = 11,
    SystemBrowser = 12,
    EngineeringPlan = 115,
    AreaPlan = 116,
    Section = 117,
    Detail = 118,
    CostReport = 119,
    LoadsReport = 120,
    PresureLossReport = 121,
    ColumnSchedule = 122,
    PanelSchedule = 123,
    Walkthrough = 124,
    Rendering = 125,
    SystemsAnalysisReport = 126,
    Internal = 214,
}

public enum ViewFamily
{
    Invalid = 101,
    ThreeDimensional = 102,
    Walkthrough = 103,
    ImageView = 104,
    Schedule = 105,
    CostReport = 106,
    Sheet = 107,
    Drafting = 108,
    FloorPlan = 109,
    AreaPlan = 110,
    CeilingPlan = 111,
    Section = 112,
    Detail = 113,
    Elevation = 114,
    LoadsReport = 115,
    PressureLossReport = 116,
    Legend = 117,
    PanelSchedule = 118,
    GraphicalColumnSchedule = 119,
    StructuralPlan = 120,
    SystemsAnalysisReport = 121,
}

public enum ViewDetailLevel
{
    Undefined = 0,
    Coarse = 1,
    Medium = 2,
    Fine = 3,
}

public enum DisplayStyle
{
    Undefined = 0,
    Wireframe = 1,
    HLR = 2,
    Shading = 3,
    ShadingWithEdges = 4,
    Rendering = 5,
    Realistic = 6,
    FlatColors = 7,
    RealisticWithEdges = 8,
    Textures = 9,
}

public enum ViewDiscipline
{
    Architectural = 1,
    Structural = 2,
    Mechanical = 4,
    Electrical = 8,
    Plumbing = 16,
    Coordination = 4095,
}

public enum ViewDuplicateOption
{
    Duplicate = 0,
    AsDependent = 1,
    WithDetailing = 2,
}

public enum TemporaryViewMode
{
    RevealHiddenElements = 1,
    TemporaryHideIsolate = 2,
    WorksharingDisplay = 3,
    TemporaryViewProperties = 4,
    ExplodedView = 6,
    RevealConstraints = 7,
    PreviewFamilyVisibility = 8,
}

public enum PlanViewPlane
{
    CutPlane = 0,
    TopClipPlane = 1,
    BottomClipPlane = 2,
    ViewDepthPlane = 3,
    UnderlayBottom = 4,
}

public enum ViewportRotation
{
    None = 0,
    Clockwise = 1,
    Counterclockwise = 2,
}
