//! The words of a survey.

use crate::text::{Count, messages};

messages! {
    enum Surveyed {
        Board => "board", "보드";
        Size => "size", "크기";
        Verdict => "verdict", "판정";
        Shortest => "shortest", "최단";
        Answer => "answer", "답";
        Why => "why", "이유";

        LeadingReason => "leading reason", "주된 이유";
        All => "all", "전체";
        Boards => "Boards", "보드 목록";
        HowToSort => "Click a heading to sort.", "열 제목을 누르면 정렬됩니다.";
        RowsLeftOut { shown: String, boards: Count } =>
            "Showing the first {shown} of {boards}; summary.json has them all.",
            "{boards} 중 처음 {shown}개만 보여 줍니다. 전체는 summary.json에 있습니다.";
        MoreRows { boards: Count } => "… and {boards} more", "… 외 {boards}";
    }
}
